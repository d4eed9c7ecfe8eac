"""A teacher's class: its pupils, their work, and its reports."""
