"""Greenroom: a role-play server that reads how each line comes across."""
