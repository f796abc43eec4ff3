"""The protein pack on requests in words, with and without its planner and its critic."""
