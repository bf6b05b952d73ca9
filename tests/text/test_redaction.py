import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evolve.text.redaction import REDACTED, clip, clip_arguments, redact, redact_tokens

RANDOM = "q7Zr2LwX9vKm4TnB8cYd3HsJ6fGp5NeA1uVx0RiO"
PASSWORD = "hunter" + "2Plus"
TOKENS = [
    "ghp" + "_" + RANDOM[:36],
    "github" + "_pat_" + RANDOM + "_" + RANDOM,
    "glpat" + "-" + RANDOM[:20],
    "sk" + "-ant-api03-" + RANDOM + "-" + RANDOM,
    "sk" + "-proj-" + RANDOM,
    "sk" + "-" + RANDOM,
    "sk" + "_live_" + RANDOM[:24],
    "AKI" + "A" + RANDOM[:16].upper(),
    "AIz" + "a" + RANDOM[:35],
    "xox" + "b-9481726354-" + RANDOM[:24],
    "hf" + "_" + RANDOM[:34],
    "npm" + "_" + RANDOM[:36],
    "SG" + "." + RANDOM[:22] + "." + RANDOM,
    "ey" + "JhbGciOiJIUzI1NiJ9." + RANDOM * 20 + "." + RANDOM,
]
BEGIN, END = (f"-----{word} RSA PRIVATE" + " KEY-----" for word in ("BEGIN", "END"))
MATERIAL = "\n".join([RANDOM + "+/" + RANDOM[:22]] * 25)

PASSWORD_PLACES = [
    "postgres://app:{}@db.invalid:5432/app",
    "redis://:{}@cache.invalid",
    "https://me:p@{}@git.invalid/repo.git",
    "export DB_PASSWORD={} && make",
    "PGPASSWORD={} psql",
    'API_KEY="{}"',
    "GITHUB_TOKEN={}",
    "SECRET_KEY_BASE={}",
    "password: {}",
    "db.password = {}",
    "auth: {{user: 'me', pass: '{}'}}",
    "password: str = '{}'",
    '{{"client_secret": "{}"}}',
    '{{\\"apiKey\\": \\"{}\\"}}',
    "os.environ['API_TOKEN'] = '{}'",
    "connect(user='app', password='{}')",
    "Server=db;Uid=app;Pwd={};",
    "<password>{}</password>",
    "- name: DB_PASSWORD\n  value: {}",
    "login --password {}",
    "login --api-key={}",
    "mysql -u root -p{} app",
    "sshpass -p '{}' ssh host.invalid",
    "docker login -u me -p {} registry.invalid",
    "curl -s -u me:{} https://api.invalid",
    "curl -H 'Authorization: Bearer {}'",
    "Authorization: Basic {}",
    "X-Api-Key: {}",
    "db.invalid:5432:*:app:{}",
    "http -a me:{} https://api.invalid",
    "smbclient //files.invalid/share -U me%{}",
    "数据库密码是：{}，不要外传",
    "password：{}",
    "Cookie: session={}; theme=dark",
    "https://api.invalid/v1?access_token={}&page=2",
    "aws configure set aws_secret_access_key {}",
    "machine git.invalid login me password {}",
    "the password is {}, thanks",
    "//registry.invalid/:_authToken={}",
    '$p = ConvertTo-SecureString "{}" -AsPlainText',
    "jdbc:oracle:thin:app/{}@db.invalid",
    "sqlcmd -S db -U sa -P {}",
    "dotnet nuget push a.nupkg -k {}",
    '<add key="ApiKey" value="{}" />',
    "keytool -storepass {}",
    "openssl pkcs12 -passin pass:{}",
    "kubectl create secret generic db --from-literal=main={}",
    "ALTER USER app PASSWORD '{}';",
    "password: |\n  {}\n",
    'get(url, auth=("me", "{}"))',
    'setPassword("{}")',
    "DB_PW={}",
]
HARMLESS = [
    "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
    "sha256:" + "9fceb02d" * 8,
    "id 72442a5f-069c-42db-a36c-2ef781f14d08",
    "cat src/auth/token_store.py ~/.ssh/known_hosts",
    "src/auth/token.go:12:5: undefined: parse",
    "git checkout task-0123456789abcdefghijklmnop",
    "pip install scikit-learn sk-learn-model-selection-helpers",
    "git@git.invalid:team/repo.git http://localhost:8080/@me",
    "SyntaxError: Unexpected token: punc",
    "error: invalid token: expired",
    "fatal: could not read Password for 'https://git.invalid': terminal prompts disabled",
    "--- PASS: TestParse2 (0.00s)\n3 passed=12",
    "max_tokens=4096 input_tokens: 123456789",
    "token = response.json()['token']",
    "password = os.environ['DB_PASSWORD']",
    "connect(password=password, token=self.token)",
    "password: string;",
    "cache key: 9fceb02d0ae598e95dc970b74767f19372d61af8",
    "passed: TestParse2HandlesLongInput",
    "if token == expected_value2:",
    "sorted(rows, key=by_name2)",
    "export API_KEY=$OTHER_KEY",
    "TOKEN=${{ secrets.TOKEN }}",
    'API_KEY="<your key>"',
    "API_KEY=your-api-key",
    "Authorization: Bearer $TOKEN",
    "postgres://app:${PASSWORD}@db.invalid/app",
    "PWD=/home/dev/project",
    "docker login --password-stdin registry.invalid",
    "Pass `--cov-fail-under=80` to `pytest`.",
    'getSecret("db") and getToken("api")',
    "Author: Dev2 <dev@mail.invalid>",
    "mkdir -p build && mysql -p -h db.invalid",
    f'if line == "{BEGIN}": start()',
]


@pytest.mark.parametrize("token", TOKENS, ids=lambda token: token[:6])
@pytest.mark.parametrize("place", ["{}", "use {}.", "x\\n{}", "é→{}\n", "https://{}@git.invalid"])
def test_a_token_is_known_by_its_shape(token, place):
    assert redact(place.format(token)) == redact_tokens(place.format(token)) == place.format(REDACTED)


@pytest.mark.parametrize("place", PASSWORD_PLACES)
def test_a_password_is_known_by_its_place(place):
    redacted = redact(place.format(PASSWORD))
    assert "hunter" not in redacted
    assert "Plus" not in redacted
    assert redacted.startswith(place.format(PASSWORD)[:6])
    assert redact(redacted) == redacted


@pytest.mark.parametrize(
    "text",
    [
        "PASSWORD=swordfish",
        "password: swordfish\n",
        "host=db password=swordfish user=app",
        "DB_PASSWORD=swordfish(2)",
        "ALTER USER app WITH PASSWORD 'swordfish';",
        "echo swordfish | docker login --password-stdin",
        "--password swordfish",
        'passphrase = "a swordfish swims"',
    ],
)
def test_a_password_need_not_look_random(text):
    assert "swordfish" not in redact(text)


@pytest.mark.parametrize(
    "place", ["my key is {}", "TOKEN_FOR_CI={}", "client-key-data: {}", "password:\n  {}"]
)
def test_a_generated_value_needs_only_a_hint(place):
    assert redact(place.format(RANDOM)) == place.format(REDACTED)


@pytest.mark.parametrize("text", HARMLESS)
def test_code_paths_hashes_and_placeholders_stay(text):
    assert redact(text) == text


@pytest.mark.parametrize(
    "key",
    [
        f"{BEGIN}\n{MATERIAL}\nQUJD\n{END}",
        f"{BEGIN}\n{MATERIAL}",
        f"{MATERIAL}\n{END}",
        json.dumps(f"{BEGIN}\n{MATERIAL}\n{END}"),
        "\n".join(f"{n:6}→{line}" for n, line in enumerate(f"{BEGIN}\n{MATERIAL}\n{END}".splitlines())),
    ],
    ids=["whole", "head", "tail", "escaped", "numbered"],
)
def test_a_private_key_goes_whole_or_cut(key):
    for cleaned in (redact(f"before\n{key}\nafter"), clip(f"before\n{key}\nafter", 300)):
        assert RANDOM[:8] not in cleaned
        assert cleaned.startswith("before")
        assert cleaned.endswith("after")


@pytest.mark.parametrize(
    "text",
    [
        "AKIA" + "IOSFODNN7EXAMPLE",
        "ghp" + "_" + "x" * 36,
        "sk" + "-ant-your-api-key-goes-here",
        "postgres://user:password@localhost/db\r\nAPI_KEY=abc123",
        f"{BEGIN}\n...\n{END}",
    ],
)
def test_an_imported_document_keeps_its_examples(text):
    assert redact_tokens(text) == text


@pytest.mark.parametrize("secret", [TOKENS[0], TOKENS[-1], f"postgres://app:{RANDOM}@db.invalid"], ids=len)
def test_no_cut_leaves_a_piece_of_a_secret(secret):
    pieces = {RANDOM[n : n + 6] for n in range(34)}
    for offset in range(0, 400, 7):
        near, far = "a " * (offset // 2), "b " * 2000
        for text in (f"{near}{secret} {far}", f"{far}{secret} {near}"):
            clipped = clip(text, 300)
            assert not any(piece in clipped for piece in pieces)


def test_clip_keeps_the_head_and_the_tail():
    clipped = clip("first " + "middle " * 1000 + "last", 100)
    assert (clipped[:5], clipped[-4:], len(clipped)) == ("first", "last", 100)


def test_colour_codes_hide_nothing():
    assert clip(f"\x1b[1mpassword\x1b[0m: {PASSWORD}", 100) == f"password: {REDACTED}"


def test_arguments_are_redacted_by_their_names_at_any_depth():
    arguments = {
        "password": "swordfish",
        "headers": {"X-Auth-Token": "swordfish"},
        "argv": ["login", "--token", "swordfish"],
        "env": [{"name": "DB_PASSWORD", "value": "swordfish"}],
        "secrets": {"DEPLOY": "swordfish"},
        "smtp": {"pass": "swordfish"},
        TOKENS[0]: 1,
        "max_tokens": 5,
        "key": "Enter",
    }
    clipped = clip_arguments(arguments, 1000)
    assert "swordfish" not in str(clipped)
    assert TOKENS[0] not in clipped
    assert (clipped["max_tokens"], clipped["key"], clipped["argv"][0]) == (5, "Enter", "login")


def test_short_arguments_stay_whole_beside_long_ones():
    clipped = clip_arguments(
        {"content": "word " * 9000, "file_path": "src/a.py", "rows": [[1] * 900] * 900}, 1000
    )
    assert clipped["file_path"] == "src/a.py"
    assert len(json.dumps(clipped)) < 1500


FRAGMENTS = st.sampled_from(
    [
        *TOKENS[:8],
        BEGIN,
        END,
        RANDOM,
        PASSWORD,
        "password",
        "TOKEN",
        "--secret",
        "://",
        *"=:@\"' \n\0\ud800é\\",
    ]
)
TEXTS = st.lists(FRAGMENTS, max_size=12).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(TEXTS, st.integers(0, 400))
def test_any_text_comes_out_settled_short_and_storable(text, limit):
    assert redact(redact(text)) == redact(text)
    clipped = clip(text, limit)
    assert len(clipped) <= limit
    assert b"\0" not in clipped.encode()


@pytest.mark.parametrize(
    "unit",
    ["token=", "password: '", "://a:", "eyJ", "-eyJaaaaaaaa", "sk-", "curl ", "key", BEGIN, END, "secret "],
)
def test_repetitive_text_is_no_trap(unit):
    """Quadratic work on this much text would never finish."""
    assert clip(unit * (200_000 // len(unit)) + " end", 300_000)


def test_it_loads_nothing_but_the_standard_library():
    code = "import sys, evolve.text.redaction, evolve.text.projects; print('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
