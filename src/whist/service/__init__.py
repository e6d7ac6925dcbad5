"""The use cases, their routes and the views that they return. A server or a device supplies the ports."""
