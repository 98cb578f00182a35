"""Retake docs/page.png from a schema with evidence. Needs chromium on PATH.

eschema learn --topic "making a sandwich" --stories samples/making-a-sandwich.jsonl -o sandwich.json
python scripts/screenshot.py sandwich.json
"""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from eschema.render.formats import dumps
from eschema.schema.load import load_schemas
from eschema.schema.protoschemas import load_protoschemas


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("schema", type=Path)
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "docs" / "page.png")
    options = parser.parse_args()
    (schema,) = load_schemas(options.schema)
    best_supported = max(schema.steps, key=lambda step: len(schema.evidence.get(step.id, ())))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_content(dumps(schema, "html", list(load_protoschemas().values())))
        page.dispatch_event(f'.step[data-key="{best_supported.id}"]', "click")
        page.screenshot(path=options.output)


if __name__ == "__main__":
    main()
