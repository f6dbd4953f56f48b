"""Checks the catalogue's grades against the careful player, who had no part in making them.

python -m benchmarks.grades
"""

from random import Random

from solitaire import VARIANTS, deal
from solitaire.storage import catalogue
from solitaire.survey.players import casual, play_game
from tools.players import careful

SAMPLE = 400


def main():
    for variant in VARIANTS.values():
        chance, grades, shares = Random("check"), catalogue.grades(variant), {}
        for grade in ("easy", "medium", "hard"):
            seeds = [seed for seed in grades if grades[seed] == grade]
            deals = [deal(variant, seed) for seed in chance.sample(seeds, SAMPLE)]
            wins = [
                sum(play_game(d, player, chance)[1] for d in deals) for player in (casual, careful)
            ]
            shares[grade] = wins[1] / SAMPLE
            print(f"{variant.title} {grade} ({len(seeds)} seeds):", end=" ")
            print(f"casual wins {wins[0] / SAMPLE:.0%}, careful wins {shares[grade]:.0%}")
        print(f"  easy less hard: {100 * (shares['easy'] - shares['hard']):.0f} points")


if __name__ == "__main__":
    main()
