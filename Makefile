ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
INSTALLED := .venv/.installed

.PHONY: install demo test lint checkpoint ablation

install: $(INSTALLED)

# torch goes first, so that no other package chooses its build.
$(INSTALLED): setup.cfg constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -c constraints.txt torch==2.13.0
	$(BIN)/pip install -c constraints.txt -e ".[dev]"
	touch $@

demo: install
	$(BIN)/python examples/demo.py

test: install
	$(BIN)/pytest -n logical --maxprocesses 4 --dist loadfile $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

# Each step leaves a folder, so a stopped build goes on where it was. On two cores: OMP_NUM_THREADS=1 make -j2 checkpoint
SMOL := outputs/smol
REAL := $(addprefix $(SMOL)/real-,trac-en trac-zh roundup-en wagtail-en wagtail-zh)
stage = $(BIN)/python examples/$(1).py --config examples/recipes/smol/$(2).yaml
# The same recipe once more: from the step's first prerequisite, on the others. Those in a third argument count twice.
again = $(stage) --checkpoint $(firstword $|) --datasets $(wordlist 2,99,$|) $(3) --output_dir $(@D)
join_heads = $(BIN)/python examples/join_heads.py $| --start $(SMOL)/init --out $@
rendered = $(BIN)/uihawk data rendered --test 0 --chinese-share 0.4 --out $@
trees = $(BIN)/uihawk data trees --chinese-share 0.4 --out $@

checkpoint: $(SMOL)/model

$(SMOL)/init: | install
	$(BIN)/uihawk init --preset smol --out $@ \
		--base HuggingFaceTB/SmolVLM-500M-Instruct --base-revision 753c1752602b5e739af7a7fa6947a635051897a3 \
		--sentence-encoder sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
$(SMOL)/screens: | install
	$(rendered) --train 0 --annotated 720
$(SMOL)/more-screens: | install
	$(rendered) --train 0 --annotated 560 --seed 6
$(SMOL)/icons: | install
	$(rendered) --train 0 --annotated 40 --icon-sheets 700 --seed 1
$(SMOL)/rendered: | install
	$(rendered) --train 90 --absent-share 0.2 --seed 2
$(SMOL)/spoken: | install
	$(rendered) --train 11 --chinese-share 0.2 --seed 8
$(SMOL)/followed: | install
	$(rendered) --train 0 --described 12 --seed 9
$(SMOL)/pictured: | install
	$(rendered) --train 0 --described 110 --seed 7
$(SMOL)/real-%: | install
	$(BIN)/python examples/real_episodes.py $* --out $@
$(SMOL)/unseen: | install
	$(rendered) --train 100 --absent-share 0.25 --seed 3
$(SMOL)/wishes: | install
	$(trees) --train 0 --wishes 33000 --goals 17000 --seed 4
$(SMOL)/trees: | install
	$(trees) --train 900 --described 7500 --questions 2400 --commands 4500 --icons 4500 --seed 5

$(SMOL)/see/model: | $(SMOL)/init $(SMOL)/screens
	$(call stage,pretrain,see)
$(SMOL)/resee/model: | $(SMOL)/see/model $(SMOL)/more-screens
	$(call again,pretrain,see) --num_train_epochs 3 --learning_rate 1.5e-3
$(SMOL)/sense/model: | $(SMOL)/init $(SMOL)/wishes
	$(call stage,stage1,sense)
$(SMOL)/name/model: | $(SMOL)/sense/model $(SMOL)/icons
	$(call stage,pretrain,name)
$(SMOL)/ask/model: | $(SMOL)/sense/model $(SMOL)/trees
	$(call stage,stage1,ask)
$(SMOL)/read/model: | $(SMOL)/ask/model
	$(call stage,stage2,read)
$(SMOL)/review-%: | install
	$(trees) --train 250 --described 4600 --questions 900 --commands 2000 --icons 1500 --wishes 3500 --goals 1500 --seed $*
$(SMOL)/mistakes-1%: | $(SMOL)/read/model
	$(trees) --train 60 --described 1300 --learner $| --seed 1$*
$(SMOL)/correct/model: | $(SMOL)/review-10 $(SMOL)/mistakes-11
	$(call stage,stage2,correct)
$(SMOL)/mistakes-2%: | $(SMOL)/correct/model
	$(trees) --train 60 --described 1400 --learner $| --seed 2$*
$(SMOL)/polish/model: | $(SMOL)/correct/model $(SMOL)/review-20 $(SMOL)/mistakes-21 $(SMOL)/mistakes-22
	$(call again,stage2,correct) --num_train_epochs 1.5
$(SMOL)/judge/model: | $(SMOL)/polish/model $(SMOL)/review-30 $(SMOL)/mistakes-21
	$(call again,stage2,correct)
$(SMOL)/point/model: | $(SMOL)/init $(SMOL)/rendered
	$(call stage,stage1,point)
$(SMOL)/speak/model: | $(SMOL)/init $(SMOL)/spoken
	$(call stage,stage2,speak)
$(SMOL)/drill/model: | $(SMOL)/speak/model $(SMOL)/spoken
	$(call again,stage2,speak) --learning_rate 1.2e-3 --seed 1
$(SMOL)/follow/model: | $(SMOL)/drill/model $(SMOL)/spoken $(SMOL)/followed
	$(call again,stage2,speak) --learning_rate 5e-4 --seed 2
$(SMOL)/joined: | $(SMOL)/resee/model $(SMOL)/name/model $(SMOL)/judge/model
	$(join_heads)
$(SMOL)/practise/model: | $(SMOL)/joined $(SMOL)/review-40 $(SMOL)/mistakes-22 $(REAL) $(SMOL)/pictured
	$(call again,stage2,correct,$(SMOL)/pictured)
$(SMOL)/averaged: | $(SMOL)/polish/model $(SMOL)/judge/model $(SMOL)/practise/model
	$(join_heads) --average
$(SMOL)/weigh/model: | $(SMOL)/averaged $(SMOL)/unseen
	$(call stage,stage1,weigh)
$(SMOL)/model: | $(SMOL)/weigh/model $(SMOL)/point/model $(SMOL)/follow/model
	$(join_heads)

# The paper's ablation. The checkpoint has screens as its history, and learns further with each poorer kind.
ABLATION := outputs/history
ablation: $(ABLATION)/described $(ABLATION)/practice

$(ABLATION)/text/model $(ABLATION)/none/model: $(ABLATION)/%/model: | $(SMOL)/model $(SMOL)/review-40 $(SMOL)/mistakes-21
	$(call again,stage2,correct) --history_as $* --max_per_task 3000 --grounding 0 --qa 0 --learning_rate 5e-4
$(ABLATION)/described $(ABLATION)/practice: | $(ABLATION)/text/model $(ABLATION)/none/model
	$(BIN)/uihawk evaluate $(@F) --checkpoint $(ABLATION)/text/model --out $@-text
	$(BIN)/uihawk evaluate $(@F) --checkpoint $(SMOL)/model --out $@-screens
	$(BIN)/uihawk evaluate $(@F) --checkpoint $(ABLATION)/none/model --out $@-none
	$(BIN)/uihawk compare $@-text $@-screens $@-none --out $@
