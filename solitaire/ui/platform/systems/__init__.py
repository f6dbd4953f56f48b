"""What Windows, macOS and Linux are each asked, where SDL has no answer."""
