apiVersion: apps/v1
kind: Deployment
metadata:
  name: raise-model
spec:
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}  # there may be no spare GPU
  selector:
    matchLabels: {app.kubernetes.io/name: raise-model}
  template:
    metadata:
      labels: {app.kubernetes.io/name: raise-model}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8080"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 90
      tolerations:
        - {key: nvidia.com/gpu, operator: Exists}
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      initContainers:
        - name: raise  # a restart is all it takes to load a new version
          image: raise
          command: [raise, models, export, /adapters]
          envFrom:
            - configMapRef: {name: raise}
            - secretRef: {name: raise}
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 512Mi}
          securityContext: &restricted
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: adapters, mountPath: /adapters}
            - {name: base, mountPath: /models, readOnly: true}
      containers:
        - name: server
          image: raise-tgi
          command: [sh, -c]
          # With CUDA graphs, an adapter would act on the prompt alone. Twelve planners have 192 turns under way.
          args:
            - >-
              adapters=$(cat /adapters/adapters); config=$(find /adapters -maxdepth 1 -name tokenizer_config.json);
              exec /tgi-entrypoint.sh --model-id /models/base --port 8080 --max-concurrent-requests 256 --usage-stats off
              ${adapters:+--cuda-graphs 0 --lora-adapters "$adapters"} ${config:+--tokenizer-config-path $config} $MORE_FLAGS
          workingDir: /tmp  # TGI writes a copy of the tokenizer there
          env:
            - {name: MORE_FLAGS, value: ""}
            - {name: HF_HUB_OFFLINE, value: "1"}
            - {name: HOME, value: /tmp}
            - {name: HF_HOME, value: /tmp/huggingface}
            - {name: USER, value: raise}
          ports:
            - {name: metrics, containerPort: 8080}
          startupProbe:
            httpGet: {path: /health, port: 8080}
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /health, port: 8080}
            timeoutSeconds: 5
          resources:
            requests: {cpu: "4", memory: 32Gi}
            limits: {memory: 32Gi, nvidia.com/gpu: 1}
          securityContext: *restricted
          volumeMounts:
            - {name: base, mountPath: /models, readOnly: true}
            - {name: adapters, mountPath: /adapters, readOnly: true}
            - {name: shared-memory, mountPath: /dev/shm}
      volumes:
        - name: base
          persistentVolumeClaim: {claimName: raise-base-model, readOnly: true}
        - name: adapters
          emptyDir: {}
        - name: shared-memory
          emptyDir: {medium: Memory, sizeLimit: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: raise-model
spec:
  selector: {app.kubernetes.io/name: raise-model}
  ports:
    - {name: http, port: 8080}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: raise-model
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: raise-model}
