"""Runs: their journals, leases and approvals."""
