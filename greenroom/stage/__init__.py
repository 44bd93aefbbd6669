"""The Twisted server, its store, the wire protocol, the client and the pages."""
