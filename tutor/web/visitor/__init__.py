"""Who is asking, how they like the site, and what they may open."""
