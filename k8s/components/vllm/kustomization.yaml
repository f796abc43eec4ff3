# vLLM in place of TGI. List it after the components tgi and keda, which it changes.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - name: raise
    behavior: merge
    literals:
      - RAISE_MODEL_BACKEND=openai
      - RAISE_MODEL=base
      - RAISE_MODEL_GRAMMAR=vllm
      - RAISE_MODEL_NATIVE_TOOLS=false
patches:
  - path: model.yaml
  - target: {kind: ScaledObject, name: raise-model}
    patch: |
      - {op: replace, path: /spec/triggers/0/metadata/query, value: 'sum(vllm:num_requests_waiting{pod=~"raise-model-.+"})'}
