# The prod overlay with vLLM in place of TGI, which we recommend. Copy both, and change what is marked in prod.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../prod
components:
  - ../../components/vllm
