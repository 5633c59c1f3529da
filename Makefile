.PHONY: test

test:
	npm test
	npm start --silent -- bingo --plain
