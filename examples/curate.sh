#!/bin/sh
# From an app to a tuned checkpoint, with no endpoint. Run it in the repository; run it again to resume.
set -eu
out=${1:-outputs/curate}

uihawk curate crawl --practice --steps 60 --out "$out/crawled"
uihawk curate annotate "$out/crawled"
uihawk curate dedupe "$out/crawled" --out "$out/screens"
uihawk curate label "$out/screens"
uihawk data curated --sources "$out/screens" --out "$out/data"
python examples/stage1.py --config examples/recipes/laptop.yaml --datasets "$out/data" --output_dir "$out/tuned" \
    --max_per_task 4 --max_steps 4 --logging_steps 1
uihawk evaluate "$out/data" --checkpoint "$out/tuned/model" --configs grounding_en --limit 10 --out "$out/scores"
