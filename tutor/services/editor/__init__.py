"""A teacher's own lessons: writing, checking, importing and publishing them."""
