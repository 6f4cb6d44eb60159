"""The HTTP server: who may call it, its routes, and its OpenAPI document."""
