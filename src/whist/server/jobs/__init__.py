"""Work that no request does itself: thinking and chores."""
