# docker build -t lore-widgets . && docker run -p 8866:8866 -v lore:/data lore-widgets

FROM node:22-slim AS bundles
WORKDIR /source/js
COPY js/package.json js/package-lock.json js/.npmrc ./
RUN npm ci --no-audit --no-fund
COPY js ./
COPY lore_widgets ../lore_widgets
RUN npm run build

FROM python:3.12-slim AS wheel
WORKDIR /source
COPY . .
COPY --from=bundles /source/lore_widgets/static lore_widgets/static
RUN python -m venv /app && /app/bin/pip install --no-cache-dir -c constraints.txt '.[postgres,notify]'

FROM python:3.12-slim
COPY --from=wheel /app /app
RUN useradd --create-home lore && install -d -o lore /data
USER lore
ENV PATH=/app/bin:$PATH LORE_WIDGETS_DATA=/data
VOLUME /data
EXPOSE 8866
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8866/healthz')"]
ENTRYPOINT ["lore-widgets", "--host", "0.0.0.0", "--no-browser"]
