"""The edge: inbound Kafka records and the public gRPC service."""
