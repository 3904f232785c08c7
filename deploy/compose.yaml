# LORE_DOMAIN=lore.example LORE_WIDGETS_PASSWORD=mellon docker compose up --detach

name: lore-widgets

services:
  lore:
    build: ..
    command: ["--behind-proxy", "--public-url", "https://${LORE_DOMAIN:?Set it to the name of your site}"]
    environment: [LORE_WIDGETS_PASSWORD, LORE_WIDGETS_NOTIFY]
    volumes: ["games:/data"]
    init: true
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment: [LORE_DOMAIN]
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped

volumes:
  games:
  certificates:
