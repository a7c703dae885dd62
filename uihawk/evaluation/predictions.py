"""The predictions file: JSON lines or CSV, with an `id` and a `prediction` in each row."""

import json
from pathlib import Path
from typing import Any

from dataset_scripts.records import read_records
from dataset_scripts.user_files import UniqueIds, require_version

FORMAT_VERSION = 1


def prediction_line(case_id: str, prediction: str, **extra: str) -> str:
    row = {"format_version": FORMAT_VERSION, "id": case_id, "prediction": prediction, **extra}
    return json.dumps(row, ensure_ascii=False) + "\n"


def _as_prediction(value: Any) -> str:
    """Another model's output is scored as it is, so a list or a null is no error here."""
    return "" if value is None else value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def read_predictions(path: Path) -> dict[str, str]:
    predictions, ids = {}, UniqueIds()
    for record in read_records(path):
        require_version(record, FORMAT_VERSION)
        ids.add(case_id := record.text("id"), record)
        if "prediction" not in record.values:
            raise record.error("prediction", "it is missing.")
        predictions[case_id] = _as_prediction(record.values["prediction"])
    return predictions
