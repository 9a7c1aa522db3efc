# Build from the repository's root: docker build --file docker/Dockerfile --tag portolan .
FROM node:24-bookworm-slim AS build
ENV CI=true NEXT_TELEMETRY_DISABLED=1
RUN npm install --global pnpm@12.30.1
WORKDIR /app
COPY . .
RUN pnpm install --frozen-lockfile
RUN pnpm --filter "@portolan/cli..." run build \
    && pnpm --filter @portolan/atlas run bundle \
    && pnpm --filter @portolan/web run build
# Leaves out the compilers, and the data from which the atlas was built.
RUN find . -name node_modules -not -path "*/.next/*" -prune -exec rm -r {} + \
    && pnpm install --frozen-lockfile --prod --filter "@portolan/cli..." --filter "@portolan/web..." \
    && rm -rf apps/web/.next/cache

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN chmod +x /app/apps/cli/dist/main.js \
    && ln -s /app/apps/cli/dist/main.js /usr/local/bin/portolan \
    && install --directory --owner node --group node /data
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
# The user "node", by number so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
EXPOSE 8015 8016
ENTRYPOINT ["portolan"]
CMD ["serve"]
