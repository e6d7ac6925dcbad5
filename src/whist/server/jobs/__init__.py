"""Work done outside requests: worker processes, notifications and periodic tasks."""
