"""Taking a lesson: finding it, answering its steps, and putting it on paper."""
