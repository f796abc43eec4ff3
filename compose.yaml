# Every service in a container of its own, with the local model. docs/guides/kubernetes.md says how to start it.
x-service: &service
  image: raise:dev
  pull_policy: never
  env_file: [k8s/base/settings.env]
  environment:
    RAISE_DATABASE_URL: postgresql://postgres@raise-postgres:5432/postgres
    RAISE_KAFKA_BOOTSTRAP: raise-kafka:9092
    RAISE_LEARN_HERE: "true"
    RAISE_ARTIFACTS: /srv/models
    PGPASSWORD: ${PGPASSWORD:?}
    RAISE_SERVICE_KEYS: ${RAISE_SERVICE_KEYS:?}
    RAISE_API_KEYS: ${RAISE_API_KEYS:?}
    RAISE_WIDGET_ORIGINS: ${RAISE_WIDGET_ORIGINS:-}
    RAISE_WIDGET_URL: ${RAISE_WIDGET_URL:-}
    RAISE_WIDGET_PRIVACY_URL: ${RAISE_WIDGET_PRIVACY_URL:-}
    RAISE_WIDGET_USER_KEYS: ${RAISE_WIDGET_USER_KEYS:-}
    RAISE_WIDGET_PROXIES: ${RAISE_WIDGET_PROXIES:-}
  volumes: [models:/srv/models]
  depends_on: [raise-postgres, raise-kafka]
  restart: unless-stopped
  stop_grace_period: 30s

services:
  raise-ingress:
    <<: *service
    build: {context: ., target: serving}
    command: [raise, serve, ingress]
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:8090:8090", "127.0.0.1:50051:50051"]
  raise-memory:
    <<: *service
    command: [raise, serve, memory]
  raise-retriever:
    <<: *service
    command: [raise, serve, retriever]
  raise-planner:
    <<: *service
    command: [raise, serve, planner]
  raise-tools:
    <<: *service
    command: [raise, serve, tools]
  raise-summarizer:
    <<: *service
    command: [raise, serve, summarizer]
  raise-trainer:
    <<: *service
    image: raise-training:dev
    build: {context: ., target: training}
    command: [raise, serve, trainer]
  raise-postgres:
    image: pgvector/pgvector:0.8.1-pg18
    environment:
      POSTGRES_PASSWORD: ${PGPASSWORD:?}
    volumes: [postgres:/var/lib/postgresql]
  raise-kafka:
    image: apache/kafka:4.1.1
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: "broker,controller"
      KAFKA_LISTENERS: "PLAINTEXT://:9092,CONTROLLER://localhost:9093"
      KAFKA_ADVERTISED_LISTENERS: "PLAINTEXT://raise-kafka:9092"
      KAFKA_CONTROLLER_LISTENER_NAMES: "CONTROLLER"
      KAFKA_CONTROLLER_QUORUM_VOTERS: "1@localhost:9093"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_LOG_DIRS: "/var/lib/kafka/data/logs"
    volumes: [kafka:/var/lib/kafka/data]

volumes:
  models:
  postgres:
  kafka:
