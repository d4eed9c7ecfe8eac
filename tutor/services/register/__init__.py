"""The register: attendance, and marks on paper."""
