"""Every use case, and the views that it returns. A server and a device each supply the ports."""
