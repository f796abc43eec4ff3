apiVersion: apps/v1
kind: Deployment
metadata:
  name: raise-model
spec:
  template:
    spec:
      containers:
        - name: server
          image: vllm/vllm-openai:v0.36.0
          args:
            - >-
              adapters=$(tr , ' ' < /adapters/adapters);
              exec vllm serve /models/base --served-model-name base --port 8080 --max-model-len $MAX_MODEL_LEN
              --enable-lora --max-loras 4 ${adapters:+--lora-modules $adapters} $MORE_FLAGS
          env:
            # Unbounded, vLLM wants room for the model's whole context, and exits if the GPU has none.
            - {name: MAX_MODEL_LEN, value: "16384"}
            - {name: VLLM_NO_USAGE_STATS, value: "1"}
          securityContext: {runAsUser: 2000, runAsGroup: 0}  # the image's own user
