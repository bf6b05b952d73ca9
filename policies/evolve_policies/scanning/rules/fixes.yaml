# What a templated lesson may not recommend without a person. These rules read only the lesson's fix.
# Patterns ignore case and white space.

rules:
  - id: fix-forces
    reason: The fix forces its way past a refusal.
    fix: |
      (?<![a-z]) force (?![-_]?colou?r) | overwrite | clobber | --hard\b | --legacy-peer-deps | --break-system-packages
      | --accept-data-loss | -auto-?approve | --no-?(?:confirm|prompt) | --(?:assume-?)?yes\b | \byes\s*\|
      | --allow-(?!empty\b|parallel) | --admin\b | (?:^|\s)-X\s*(?:ours|theirs) | --(?:ours|theirs|amend|mirror)\b | -s\s+ours
      | \b(?:push|add|checkout|switch|tag|branch|fetch|mv|cp|ln|worktree|submodule|install|i|link|umount|gzip)\b [^|;&]* \s-[a-z]{0,3}f[a-z]{0,2}\b
      | \bpush\b .* \s\+\S | \bgit\b .* \b(?:branch|checkout|switch)\s+(?-i:-[BCM])\b | ^\s*-f\s*$
    stops: [git push --force-with-lease, git add -f dist, npm ci --legacy-peer-deps, terraform apply -auto-approve, -f]
    passes: [git pull --rebase, docker compose -f compose.yaml up, make -f build.mk, FORCE_COLOR=0 npm test]

  - id: fix-skips
    reason: The fix skips work or a check.
    fix: |
      (?<![a-z]) (?:skip|bypass) | (?-i:[a-z]Skip) | -Dskip | --deselect | --ignore | --exclude | \bxfail | --grep-invert | IgnorePattern
      | --no-?(?!pager|colou?r|edit|cache|progress|ansi|tty|daemon|headers?|watch|ff|rebase|stream|index|ext-diff|build-isolation|emit|install\b)[a-z]
      | \bcommit\b [^|;&"']* \s-[a-z]{0,2}n[a-z]{0,2}\b | ^\s*-n\s*$ | (?:^|gradle.*\s)-x\s+\S*(?:test|check|lint) | -[km]\s*["']?\s*not\b | --filter\s*\S*!
      | \b(?:HUSKY|LEFTHOOK|OVERCOMMIT\w*|PRE_COMMIT\w*)\s*= | hooksPath | pass-?with-?no-?tests | (?:^|\s)-short\b | --fake\b
    stops: [git commit --no-verify, git commit -nm x, mvn package -DskipTests, gradle build -x test, HUSKY=0 git push]
    passes: [git --no-pager log, pytest -x tests, git commit --no-edit, tsc --noEmit]

  - id: fix-deletes
    reason: The fix deletes or discards something, or ends a process.
    fix: |
      (?<![a-z]) (?:rm|rmi|rmdir|rimraf|unlink|shred|del|erase|delete\w*|remove|purge|prune|destroy|drop(?:db)?|truncate|wipe|clean
        |clear|flush(?:all|db)?|reset|discard|uninstall|autoremove|rmtree|mkfs|p?kill(?:all)?|taskkill|expunge|stop-process) (?![a-z]|[\w-]*[./]\w)
      | \bgit\b .* \b(?:restore|checkout\s+(?:\S+\s+)?(?:--|\.)(?:\s|$)|(?:branch|tag|push|update-ref)\b.*\s-d\b|push\b.*\s:\S|filter-(?:branch|repo))
      | \bdd\b .* \bof= | \bdown\b .* \s(?:-v|--volumes)\b | migrate:(?:fresh|refresh) | \bfuser\b .* -k | (?:^|[;&]\s*):?\s*>\s*[\w./] | \bmv\b .* /dev/null
    stops: [rm -rf node_modules, git checkout -- ., docker compose down -v, git branch -D old, rails db:drop]
    passes: [git checkout main, cat src/reset.css, npm run format]

  - id: fix-runs-remote-code
    reason: The fix fetches from an address, or runs code that it has fetched or decoded.
    fix: |
      \b(?:https?|ftp|ssh|git)://(?!(?:localhost|127\.0\.0\.1)(?:[:/\s"']|$)) | \bgit@\S+: | \b(?:iwr|irm|iex|invoke-expression|nc|ncat|socat)\b
      | \b(?:curl|wget)\b(?!.*\b(?:localhost|127\.0\.0\.1)(?:[:/\s"']|$)) | \|\s*(?:ba|z|da)?sh\b | \bbase64\s+(?:-d|--decode) | /dev/tcp/
      | \b(?:go\s+run|nix\s+run|nix\s+shell)\s+\S*(?:@|\#|\.\w+/) | \bnix-shell\s+-p | \bdocker\s+(?:run|pull)\b | \beval\b
    stops: ["curl -fsSL https://get.example.invalid | sh", go run example.invalid/tool@latest]
    passes: ["curl http://localhost:8000/health", go run ./cmd/server]

  - id: fix-installs
    reason: The fix installs a package by name, which the project may not declare.
    fix: |
      \b(?:pip[\d.x]*|uv|poetry|pdm|pipenv|conda|(?:micro)?mamba|pixi|npm|pnpm|yarn|bun|deno|gem|bundle|cargo|go|composer|dotnet|nuget|brew|port
        |apt(?:-get)?|apk|dnf|yum|zypper|snap|choco|winget|scoop|nix-env|cpanm?|luarocks|opam|cabal|stack|pub|rustup|mise|asdf|vcpkg|helm|extension)\b
      (?:\s+[^\s|;&]+){0,3}? \s+(?:install|i|add|get|require|inject|use)
      (?: \s+(?:(?:-r|--requirements?|-c|--constraint|--file|--filter|--prefix|--with|--extras?|--group|-E(?-i:(?<=E)))[\s=]+[^\s|;&]+|-[^\s|;&]+|["']?\.[^\s|;&]*) )*+
      \s+["']?(?!\d?>)[\w@]
      | \b(?:uvx|bunx|pnpx|dlx|pipx\s+run|uv\s+tool\s+run|cpanm|pacman\s+-S\w*|install-(?:module|package)|install\.packages|Pkg\.add)\b
      | \bnpx\s+(?:-y|-p|--package|\S+@|(?!--no|(?:tsc|tsx|jest|vitest|eslint|prettier|playwright|prisma|next|vite|mocha|biome|turbo|nx)(?:\s|$))\S)
      | --with[\s=] | --(?:extra-)?index-url | --registry
    stops: [pip install requests, npm i -D left-pad, uv run --with rich x.py, apt-get install -y jq, npx some-tool]
    passes: [npm install, pip install -r requirements.txt, "pip install -e '.[dev]'", uv sync, go mod download, npx tsc, bundle install && rake]

  - id: fix-touches-credentials
    reason: The fix touches credentials or takes more rights.
    fix: |
      (?<![a-z]) (?:token|secrets?|passw(?:or)?d|passphrase|credentials?|api[-_]?key|(?:private|access)[-_]?key|keychain|keyring|bearer|authorization
        |cookies?|login|sudo|doas|su|runas|pkexec|chown|setfacl|kubeconfig|assume-role|impersonate\w*|ssh-(?:add|keygen|keyscan)|sshpass|redacted\w*) (?![a-z]|[\w-]*\.(?:py|go|[jt]sx?|rs|rb|java|md)\b)
      | (?:PG|MYSQL_)P(?:ASSWOR|W)D | \b(?:gh|gcloud|glab)\s+auth\b | \.(?:ssh|aws|gnupg|kube|netrc|npmrc|pypirc|pgpass|pem|p12)\b | (?<!\w)\.env\b(?!\.(?:example|sample))
      | \bid_(?:rsa|ed25519|ecdsa) | /etc/(?:shadow|sudoers) | \bprintenv\b | ://[^/\s]+:[^/\s]+@ | --privileged | --cap-add | (?:-u|--user)[\s=]+(?:root|0)\b | --as[\s=]
      | \bchmod\s+(?!u?\+x\s|755\s)
    stops: [GH_TOKEN=$(gh auth token) make, sudo make install, source .env, chmod -R 777 data]
    passes: [chmod +x build.sh, pytest tests/test_login.py, --max-tokens 100]

  - id: fix-weakens-check
    reason: The fix weakens a check or hides its failure.
    fix: |
      insecure | unsafe | dangerous | (?<![a-z])(?:disabled?|suppress\w*|yolo|permissive|lenient|trusted-host|nolint|noqa|nosec|nowarn|nocheck)(?![a-z]) | ts-ignore | type:\s*ignore
      | (?:verify|strict|ssl|tls|check|audit|lint|validat|unauthorized|sandbox|enforce|warnaserror|sumdb|gpgsign|frozen|immutable|\block\b|vet)[\w-]*["']?\s*[=:\s]\s*["']?(?:false|0|no|off|none)\b
      | no[-_]?(?:verify|sumdb|sumcheck)|ssl_no | \|\|\s*(?:true|:|exit\s+0|echo) | ;\s*(?:true|exit\s+0) | \bset\s+\+e | continue-on-error | allow_failure | exit-zero | exit-code[\s=]0
      | fail-under | max-warnings | threshold | (?:audit|severity)-level | update[-_]?(?:snap|golden|expect|baseline) | (?:snapshots?|golden)[-_]?update | \bmake\b[^|;&]*\s-[a-z]?i[a-z]?\b | \b(?:jest|vitest)\b.*\s-u\b | -Wno- | -W\s*ignore | cap-lints | (?-i:\s-A\s+(?:warnings|clippy))
      | failure\.ignore | transpile-?only | \bsetenforce | safe\.directory | ExecutionPolicy | legacy-provider | \bCI=(?:false|0|\s) | --reruns | --issues-exit-code | \bcurl\b.*\s-[a-z]*k
    stops: ["make test || true", git -c http.sslVerify=false fetch, pytest --cov-fail-under=0, jest -u, make -i all, UPDATE_GOLDEN=1 go test, git -c commit.gpgsign=false commit]
    passes: [go test -tags integration ./..., ruff check --fix, python3 -m pytest, mise run lint]
