"""A teacher's own lessons: writing, checking, importing and publishing them."""

from tutor.web.views.editor import board, drafts, uploads

VIEWS = (board, drafts, uploads)
