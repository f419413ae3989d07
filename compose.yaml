# Ringtable on PostgreSQL, behind Caddy, which gets a certificate. See docs/hosting.md.
services:
  ringtable:
    build: .
    command: ["serve", "--host", "0.0.0.0", "--proxy", "172.30.84.0/24"]
    environment:
      RINGTABLE_DB: postgresql://ringtable@database/ringtable
      PGPASSWORD: ${DATABASE_PASSWORD:?choose one}
      RINGTABLE_PUBLIC_URL: https://${DOMAIN:?such as table.example}
      RINGTABLE_SMTP: ${SMTP:-}
      RINGTABLE_MAIL_FROM: ${MAIL_FROM:-}
    volumes: [backups:/data]
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: ringtable
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "ringtable"]
      interval: 5s
    restart: unless-stopped

  proxy:
    image: caddy:2
    command: ["caddy", "reverse-proxy", "--from", "${DOMAIN}", "--to", "ringtable:8420"]
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.84.0/24 }]

volumes:
  backups:
  certificates:
  database:
