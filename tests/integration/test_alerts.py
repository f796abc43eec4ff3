"""The alert rules, in Prometheus's own tester."""

import shutil
import subprocess

import pytest
import yaml

from tests.support.kubernetes import K8S

FILE = K8S / "monitoring/alerts.yaml"
RULES = yaml.safe_load(FILE.read_text())
MEASURED = 'raise_backlog_measured_timestamp_seconds{pod="%s"}'
TURNS = 'raise_turns_total{pack="shop", model="m", outcome="%s"}'
FALLBACKS = 'raise_fallbacks_total{pack="shop", model="m", reason="critic"}'
DELIVERIES = 'raise_deliveries{pack="shop", receiver="webhook", state="%s"}'
AGE, MODEL = 'raise_backlog_age_seconds{pack="shop"}', 'raise_model_up{model="m", pod="%s"}'
OUTBOX, ROLLBACKS = 'raise_outbox_records{topic="turns", pod="%s"}', 'raise_canary_rollbacks_total{pack="shop"}'

# An hour, with a sample each minute, of passing troubles that should wake nobody. Only memory's pods measure.
HEALTHY = {
    AGE: "5x57 90 90 90",
    MEASURED % "memory": "0+60x60",
    MEASURED % "planner": "0x60",
    MODEL % "a": "1x60",
    MODEL % "b": "1x30 0x29",
    OUTBOX % "a": "3x55 900x4",
    OUTBOX % "just started": "_x59 900 900",
    DELIVERIES % "waiting": "40x60",
    DELIVERIES % "retrying": "0x55 2x4",
    TURNS % "answered": "0+100x60",
    TURNS % "failed": "0+1x60",
    FALLBACKS: "0+10x60",
    "raise_dead_letters_total": "0x10 3x49",
    ROLLBACKS: "2x60",
}
FAULTS = [
    ("RaiseBacklogIsOld", {AGE: "0+60x60"}),
    ("RaiseMemoryIsSilent", {MEASURED % "memory": "0+60x50 3000x9"}),
    ("RaiseMemoryIsSilent", {MEASURED % "memory": "0+60x50 stale", AGE: "5x50 stale"}),
    ("RaiseModelIsDown", {MODEL % "a": "1x55 0x4"}),
    ("RaiseOutboxIsStuck", {OUTBOX % "a": "0+20x60"}),
    ("RaiseDeliveriesFail", {DELIVERIES % "failed": "0x40 1x19"}),
    ("RaiseTurnsFail", {TURNS % "failed": "0+5x60"}),
    ("RaiseFallbackSpeaksOften", {FALLBACKS: "0+30x60"}),
    ("RaiseDeadLetters", {"raise_dead_letters_total": "0x55 1x4"}),
    ("RaiseCanaryRolledBack", {ROLLBACKS: "0x30 1x29"}),
]


def test_the_operator_gets_the_same_rules():
    assert yaml.safe_load((K8S / "components/monitoring/rules.yaml").read_text())["spec"] == RULES, "run `make rules`"


def test_every_alert_has_a_fault_here():
    assert {rule["alert"] for group in RULES["groups"] for rule in group["rules"]} == dict(FAULTS).keys()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("promtool"), reason="promtool is not on the path")
@pytest.mark.parametrize(("alert", "series"), [(None, {}), *FAULTS])
def test_a_fault_fires_its_own_alert_and_no_other(tmp_path, alert, series):
    firing = {"expr": 'count by (alertname) (ALERTS{alertstate="firing"})', "eval_time": "60m"}
    case = {
        "interval": "1m",
        "input_series": [{"series": name, "values": values} for name, values in (HEALTHY | series).items()],
        "promql_expr_test": [
            firing | {"exp_samples": [{"labels": f'{{alertname="{alert}"}}', "value": 1}] * bool(alert)}
        ],
    }
    (file := tmp_path / "test.yaml").write_text(yaml.safe_dump({"rule_files": [str(FILE)], "tests": [case]}))
    done = subprocess.run(["promtool", "test", "rules", file], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
