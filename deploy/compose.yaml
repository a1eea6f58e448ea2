# Put POSTGRES_PASSWORD, DENIZEN_TOKEN and your providers' keys in a file named .env here. See docs/deploy.md.
name: denizen

x-denizen: &denizen
  build: {context: .., dockerfile: deploy/Dockerfile}
  env_file: .env
  environment:
    DENIZEN_DB: postgres://denizen@postgres/denizen?sslmode=disable
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    DENIZEN_TOKEN: ${DENIZEN_TOKEN:?set it in .env, to 16 characters or more}
  volumes: ["denizen:/data"]
  depends_on:
    postgres: {condition: service_healthy}
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  denizen:
    <<: *denizen
    ports: ["127.0.0.1:7420:7420"]

  worker:
    <<: *denizen
    command: [worker]
    profiles: [workers]

  postgres:
    image: pgvector/pgvector:pg18
    environment:
      POSTGRES_USER: denizen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, denizen]
      interval: 3s
      retries: 20
    restart: unless-stopped
    shm_size: 256m

volumes:
  denizen:
  postgres:
