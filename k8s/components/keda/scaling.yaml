apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: raise-planner
spec:
  scaleTargetRef: {name: raise-planner}
  minReplicaCount: 2
  maxReplicaCount: 12  # the partitions of raise.turns; more planners would get none
  triggers:
    - type: kafka
      authenticationRef: {name: raise-kafka}
      metadata:
        bootstrapServers: from the settings
        topic: raise.turns
        consumerGroup: raise.planner
        offsetResetPolicy: earliest
        lagThreshold: "16"  # a planner's slots
        sasl: scram_sha512
        tls: enable
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: raise-kafka
spec:
  secretTargetRef:
    - {parameter: username, name: raise, key: RAISE_KAFKA_USERNAME}
    - {parameter: password, name: raise, key: RAISE_KAFKA_PASSWORD}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: raise-model
spec:
  scaleTargetRef: {name: raise-model}
  minReplicaCount: 1
  maxReplicaCount: 4
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleDown: {stabilizationWindowSeconds: 900}  # a replica takes minutes to come back
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring:9090
        query: sum(tgi_queue_size{pod=~"raise-model-.+"})
        threshold: "8"
