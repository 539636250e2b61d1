FROM node:20-bookworm-slim AS build
WORKDIR /playbooth
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts && rm -rf .next/cache

FROM node:20-bookworm-slim
WORKDIR /playbooth
COPY --from=build /playbooth .
RUN install -d -o node -g node -m 700 /data
ENV HOST=0.0.0.0 PLAYBOOTH_DATA=/data PLAYBOOTH_URL=http://localhost:3000
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "bin/playbooth.mjs"]
CMD ["start"]
