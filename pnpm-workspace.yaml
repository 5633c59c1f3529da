packages:
  - apps/*
  - packages/*

# Versions that more than one workspace needs. Development tools are in the root package.json.
catalog:
  '@types/react': ^19.2.0
  icu-minify: ^4.16.0
  react: ~19.3.0

# `npm start` and its siblings reach pnpm through npx, and this makes their first run install.
verifyDepsBeforeRun: install
confirmModulesPurge: false
updateNotifier: false

ignoredBuiltDependencies:
  - esbuild
ignoredOptionalDependencies:
  - sharp
