"""Reports and diplomas for parents."""
