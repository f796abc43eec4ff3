version: v2
lint:
  use:
    - STANDARD
  ignore_only:
    # Send and Stream take the very message that travels on Kafka.
    RPC_REQUEST_STANDARD_NAME:
      - raise_agent/v1/dialogue.proto
    RPC_REQUEST_RESPONSE_UNIQUE:
      - raise_agent/v1/dialogue.proto
