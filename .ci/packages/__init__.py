"""What .ci/package.py builds with, and what tries the result."""
