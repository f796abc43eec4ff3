"""The overlays, applied to a real API server. No pod runs."""

import json
import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
import trustme
import yaml

from raise_agent.settings import Settings
from raise_app.service_names import Service
from tests.support.command_line import free_ports
from tests.support.kubernetes import K8S
from tests.support.prometheus import monitored

pytestmark = pytest.mark.slow
CUSTOM = {
    "ScaledObject": "keda.sh/v1alpha1",
    "TriggerAuthentication": "keda.sh/v1alpha1",
    "PodMonitor": "monitoring.coreos.com/v1",
    "PrometheusRule": "monitoring.coreos.com/v1",
}


def definition(kind):
    """KEDA's or the Prometheus Operator's own, among the public data. Without that, one that takes any fields."""
    (group, version), plural = CUSTOM[kind].split("/"), f"{kind.lower()}s"
    if data := os.environ.get("RAISE_TEST_DATA"):
        return yaml.safe_load(Path(data, f"crds/{group}_{plural}.yaml").read_text())
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": version, "served": True, "storage": True, "schema": schema}],
        },
    }


def one(objects, kind, name):
    [found] = (each for each in objects if (each["kind"], each["metadata"]["name"]) == (kind, name))
    return found


@pytest.fixture(scope="module")
def apply(kubernetes_programs, tmp_path_factory):
    folder, (client, peer, api) = tmp_path_factory.mktemp("cluster"), free_ports(3)
    trustme.CA().private_key_pem.write_to_path(folder / "sa.key")
    (folder / "tokens.csv").write_text("token,admin,1,system:masters\n")
    store = f"http://127.0.0.1:{client}"
    commands = [
        f"etcd --unsafe-no-fsync --listen-client-urls={store} --advertise-client-urls={store} "
        f"--listen-peer-urls=http://127.0.0.1:{peer}",
        f"kube-apiserver --etcd-servers={store} --bind-address=127.0.0.1 --advertise-address=127.0.0.1 "
        f"--endpoint-reconciler-type=none --secure-port={api} --cert-dir=certs --token-auth-file=tokens.csv "
        "--service-account-issuer=https://localhost --service-account-key-file=sa.key --feature-gates=ImageVolume=true "
        "--service-account-signing-key-file=sa.key --service-cluster-ip-range=10.0.0.0/24",
    ]

    def kubectl(*arguments, objects=()):
        access = f"-s https://127.0.0.1:{api} --certificate-authority certs/apiserver.crt --token token --cache-dir ."
        command = [
            kubernetes_programs / "kubectl",
            *access.split(),
            "--kubeconfig=/dev/null",
            "--warnings-as-errors",
            *arguments,
        ]
        return subprocess.run(command, input=yaml.safe_dump_all(objects), cwd=folder, capture_output=True, text=True)

    def run(objects, *options):
        return kubectl("apply", "--validate=strict", *options, "-f", "-", objects=objects)

    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("w"))
        servers = []
        for program, *options in map(str.split, commands):
            servers.append(
                stack.enter_context(subprocess.Popen([kubernetes_programs / program, *options], cwd=folder, stderr=log))
            )
            stack.callback(servers[-1].kill)
        while kubectl("get", "--raw", "/readyz").returncode:
            assert [each.poll() for each in servers] == [None, None], (folder / "log").read_text()[-2000:]
            time.sleep(1)
        done = run([*map(definition, CUSTOM), yaml.safe_load((K8S / "base/namespace.yaml").read_text())])
        assert done.returncode == 0, done.stderr
        assert kubectl("wait", "--for=condition=established", "crd", "--all").returncode == 0
        yield run


@pytest.fixture(scope="module")
def with_every_component(tmp_path_factory):
    copy = shutil.copytree(K8S, tmp_path_factory.mktemp("copy") / "k8s") / "overlays/prod"
    text = (copy / "kustomization.yaml").read_text().replace("# - ../../", "- ../../")
    (copy / "kustomization.yaml").write_text(text.replace("images:\n", "images:\n  - {name: raise-pack, newTag: v7}\n"))
    return copy.with_name("prod-vllm")


@pytest.fixture(params=["dev", "prod", "every component"])
def objects(request, render, with_every_component):
    return render(with_every_component if " " in request.param else f"overlays/{request.param}")


def test_the_api_server_takes_them_at_the_restricted_level(apply, objects):
    done = apply(objects, "--dry-run=server")
    assert (done.returncode, done.stderr) == (0, "")


def test_it_would_not_take_a_pod_that_may_gain_privileges(apply, render):
    [memory] = (
        each for each in render("overlays/dev") if each["kind"] == "Deployment" and "memory" in each["metadata"]["name"]
    )
    lax = json.loads(
        json.dumps(memory).replace('"allowPrivilegeEscalation": false', '"allowPrivilegeEscalation": true')
    )
    done = apply([lax], "--dry-run=server")
    assert (done.returncode, "violate PodSecurity" in done.stderr) == (1, True)


def test_it_would_not_take_a_custom_object_with_a_wrong_field(apply, render, public_data):
    custom = [each for each in render("overlays/prod") if each["kind"] in CUSTOM]
    assert {each["kind"] for each in custom} == CUSTOM.keys()
    done = apply([each | {"spec": each["spec"] | {"typo": 1}} for each in custom], "--dry-run=server")
    assert done.stderr.count('unknown field "spec.typo"') == len(custom)


def test_prometheus_is_sent_to_every_server_and_let_in(render):
    objects = render("overlays/prod-vllm")
    deployments = {
        each["metadata"]["name"]: each["spec"]["template"] for each in objects if each["kind"] == "Deployment"
    }
    assert monitored(objects).keys() == deployments.keys()
    policy = one(objects, "NetworkPolicy", "raise-metrics")["spec"]
    monitoring = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "monitoring"}}}
    assert policy["ingress"] == [{"ports": [{"port": "metrics"}], "from": [monitoring]}]
    for pod in deployments.values():
        assert policy["podSelector"]["matchLabels"].items() <= pod["metadata"]["labels"].items()


def test_keda_trusts_the_authority_that_the_services_do(render):
    objects = render("overlays/prod")
    [values] = (each["data"] for each in objects if each["kind"] == "ConfigMap")
    given = one(objects, "TriggerAuthentication", "raise-kafka")["spec"]["secretTargetRef"]
    [authority] = (each for each in given if each["parameter"] == "ca")
    for kind, name in [("Deployment", "raise-planner"), ("Job", "raise-topics")]:
        pod = one(objects, kind, name)["spec"]["template"]["spec"]
        [volume] = (x["name"] for x in pod["volumes"] if x.get("secret", {}).get("secretName") == authority["name"])
        [folder] = (x["mountPath"] for x in pod["containers"][0]["volumeMounts"] if x["name"] == volume)
        assert values["RAISE_KAFKA_TLS_CA"] == f"{folder}/{authority['key']}"


def test_a_training_job_that_is_given_a_gpu_insists_on_it(render):
    for overlay in ("dev", "prod"):
        job = one(render(f"overlays/{overlay}"), "CronJob", "raise-training")["spec"]["jobTemplate"]
        [container] = job["spec"]["template"]["spec"]["containers"]
        insists = {"name": "RAISE_LEARN_ON_GPU", "value": "true"} in container.get("env", ())
        assert insists == ("nvidia.com/gpu" in container["resources"]["limits"]) == (overlay == "prod")


@pytest.mark.parametrize(
    ("overlay", "always", "with_exports"),
    [
        (
            "prod",
            "--model-id",
            "--cuda-graphs 0 --lora-adapters a=/a,b=/b --tokenizer-config-path {}/tokenizer_config.json",
        ),
        ("prod-vllm", "--max-model-len 16384", "--lora-modules a=/a b=/b"),
    ],
)
def test_the_model_server_is_started_with_what_was_exported(render, tmp_path, overlay, always, with_exports):
    [server] = one(render(f"overlays/{overlay}"), "Deployment", "raise-model")["spec"]["template"]["spec"]["containers"]
    script = re.sub(r"(?<= )/adapters", str(tmp_path), server["args"][0]).replace("exec ", "echo ")
    environment = {each["name"]: each["value"] for each in server["env"]} | {"PATH": os.environ["PATH"]}

    def started(adapters):
        (tmp_path / "adapters").write_text(adapters)
        return subprocess.check_output([*server["command"], script], env=environment, text=True)

    assert always in (bare := started(""))
    assert not re.search("--lora-|--cuda-graphs|--tokenizer-config", bare)
    (tmp_path / "tokenizer_config.json").touch()
    assert started("a=/a,b=/b") == f"{bare.strip()} {with_exports.format(tmp_path)}\n"


def test_their_settings_are_ours_and_hold_no_secret(objects):
    [values] = (each["data"] for each in objects if each["kind"] == "ConfigMap")
    settings = {name.removeprefix("RAISE_").lower(): value for name, value in values.items()}
    assert settings.keys() <= Settings.model_fields.keys()
    assert Settings(**settings).log_format == "json"
    assert [each for each in objects if each["kind"] == "Secret"] == []


def test_in_production_every_port_that_takes_a_key_speaks_tls(render):
    objects = render("overlays/prod")
    [values] = (each["data"] for each in objects if each["kind"] == "ConfigMap")
    pods = [
        each["spec"]["template"]["spec"]
        for each in objects
        if each["kind"] == "Deployment" and "serve" in each["spec"]["template"]["spec"]["containers"][0]["command"]
    ]
    assert (len(pods), values["RAISE_HTTP_TLS"], values["RAISE_KAFKA_TLS"]) == (len(Service), "true", "true")
    for pod in pods:
        [container], [volume] = pod["containers"], (each for each in pod["volumes"] if each["name"] == "tls")
        [folder] = (each["mountPath"] for each in container["volumeMounts"] if each["name"] == volume["name"])
        files = [values[f"RAISE_TLS_{name}"] for name in ("CERT", "KEY", "CA")]
        assert files == [f"{folder}/{name}" for name in ("tls.crt", "tls.key", "ca.crt")]
        schemes = {container[f"{kind}Probe"]["httpGet"]["scheme"] for kind in ("startup", "liveness", "readiness")}
        assert schemes == {"HTTPS"}


def test_the_components_change_the_server_and_mount_the_pack(render, with_every_component):
    text = json.dumps(render(with_every_component))
    assert ("tgi_queue_size" in text, "vllm serve" in text, text.count('"raise-pack:v7"')) == (False, True, 11)


def test_compose_has_the_same_commands(render):
    composed = yaml.safe_load((K8S.parent / "compose.yaml").read_text())["services"]
    deployments = (each for each in render("overlays/dev") if each["kind"] == "Deployment")
    assert {name: each["command"] for name, each in composed.items() if "command" in each} == {
        each["metadata"]["name"]: each["spec"]["template"]["spec"]["containers"][0]["command"] for each in deployments
    }
