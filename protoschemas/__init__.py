"""The built-in protoschemas and basic types."""
