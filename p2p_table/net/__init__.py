"""Transport alone: interfaces, discovery, TLS, the handshake, and links that carry frames."""
