#!/bin/sh
# Installs the peers, each in a virtual environment of its own under the folder given.
# It needs uv, and Python 3.11 and 3.12.
set -eu
folder=${1:?usage: install.sh FOLDER}
export UV_PYTHON_DOWNLOADS=never

uv venv --quiet --python 3.12 "$folder/mesa"
uv pip install --quiet --python "$folder/mesa" 'mesa[network]==3.3.1'

uv venv --quiet --python 3.12 "$folder/concordia"
uv pip install --quiet --python "$folder/concordia" gdm-concordia==2.4.0 openai

# OASIS's own list would bring gigabytes of CUDA, which its Reddit platform never uses.
uv venv --quiet --python 3.11 "$folder/oasis"
uv pip install --quiet --python "$folder/oasis" --no-deps camel-oasis==0.2.5
uv pip install --quiet --python "$folder/oasis" camel-ai==0.2.78 igraph==0.11.6 neo4j==5.23.0 pandas==2.2.2 scikit-learn 'mcp<2'
