"""An export: the site's own pages, drawn beforehand, with what its script needs to judge."""
