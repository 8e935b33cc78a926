"""Local search as students write it: python3 queens.py ALGORITHM SLIP RUNS.

Each seed picks its own size, measure of cost and way of printing. A run ends with a line of
`===`, which also says whether the slip has changed anything that was printed.
"""

import math
import random
import sys

ALGORITHM, SLIP, RUNS = sys.argv[1], sys.argv[2], int(sys.argv[3])


def attacks(board, i, j, slip):
    column = board[i] == board[j] and slip != "no-columns"
    rising = board[i] + i == board[j] + j and slip != "no-rising"
    falling = board[i] - i == board[j] - j and slip != "no-falling"
    return column or rising or falling


def pairs(board, slip=None):
    n = len(board) - (slip == "no-last")
    return sum(attacks(board, i, j, slip) for i in range(n) for j in range(i))


def attacked(board, slip=None):
    rows = range(len(board))
    return sum(any(attacks(board, i, j, slip) for j in rows if j != i) for i in rows)


def drawn(board):
    return "\n".join(" ".join("Q" if own == row else "." for own in board) for row in range(len(board)))


class Program:
    def __init__(self):
        is_right = SLIP == "none"
        self.n = random.choice([4, 5, 6, 8, 8, 8, 10] if is_right else [8, 10])
        self.swaps = ALGORITHM != "min-conflicts" and SLIP != "no-columns" and random.random() < 0.5
        self.count = random.choice([pairs, pairs, attacked]) if is_right else pairs
        self.scale = random.choice([1, 2]) if self.count is pairs else 1
        self.sign = random.choice([1, 1, -1])
        self.base = random.choice([0, 1])
        # A drawing does not say which queen is the last.
        self.form = random.randrange(8 if is_right else 4 if SLIP == "no-last" else 6)
        self.lags = is_right and random.random() < 0.2
        self.prints_rejected = random.random() < 0.5
        self.says_restart = random.random() < 0.5
        self.step = 0
        self.shown = False
        self.miscounted = {}
        self.counts_a_diagonal = False

    def cost(self, board):
        return self.scale * self.count(board, SLIP)

    def show(self, board, before, temperature=None):
        cost = self.sign * self.cost(before if self.lags else board)
        if self.cost(board) != self.scale * self.count(board):
            self.miscounted[tuple(board)] = self.count(board)
        self.counts_a_diagonal |= pairs(board, SLIP) > sum(board.count(it) - 1 for it in board) / 2
        # Fewer boards or costs could be explained by another slip.
        is_varied = len(self.miscounted) >= 4 and len(set(self.miscounted.values())) >= 3
        self.shown |= is_varied and (self.counts_a_diagonal or SLIP == "no-columns")
        columns = [column + self.base for column in board]
        spaced = " ".join(map(str, columns))
        step = f"step {self.step} " if self.prints_rejected else ""

        def heat(form):
            return "" if temperature is None else form.format(temperature)

        print(
            [
                f"{step}cost {cost} {heat('T {}')} board {columns}",
                f"{spaced}  h={cost} {heat('temp={:.2f}')}",
                f"{heat('Temperature: {:.4g}, ')}Conflicts: {cost}, State: {tuple(columns)}",
                f"{heat('温度：{:.3f}，')}当前冲突数：{cost}，棋盘：{columns}",
                f"{step}{heat('T = {:.3f}')}\n{drawn(board)}\nCost: {cost}\n",
                f"{list(enumerate(columns, self.base))} energy {cost} {heat('T {:.3e}')}",
                f"{heat('T={:.3f}')} {columns}",
                f"{heat('T={:.3f}; ')}{';'.join(map(str, columns))}",
            ][self.form]
        )

    def new_board(self):
        if self.swaps:
            return random.sample(range(self.n), self.n)
        return [random.randrange(self.n) for _ in range(self.n)]

    def moves_of(self, board, row):
        for target in range(self.n):
            moved = board[:]
            if self.swaps:
                moved[row], moved[target] = board[target], board[row]
            else:
                moved[row] = target
            if moved != board:
                yield moved

    def neighbours(self, board):
        return [moved for row in range(self.n) for moved in self.moves_of(board, row)]

    def attacked_rows(self, board):
        rows = range(self.n)
        return [i for i in rows if any(attacks(board, i, j, None) for j in rows if j != i)] or rows

    def climb_once(self):
        board = self.new_board()
        self.show(board, board)
        while self.cost(board) > 0 and self.step < 200:
            near = self.neighbours(board)
            random.shuffle(near)
            best = min(near, key=self.cost)
            better = [it for it in near if self.cost(it) < self.cost(board)]
            chosen = best if ALGORITHM == "steepest" else (better or near)[0]
            if SLIP == "not-best" and better:
                chosen = better[0]
                self.shown |= self.cost(chosen) > self.cost(best)
            if SLIP == "stopped-early" and self.step == 2:
                self.shown |= bool(better)
                break
            if SLIP == "uphill" and self.step == 1:
                chosen = near[0]
                self.shown |= self.cost(chosen) > self.cost(board)
            elif not better:
                break
            self.step += 1
            board, before = chosen, board
            self.show(board, before)
        return self.cost(board) == 0

    def climb(self):
        for _ in range(random.choice([0, 5]) if SLIP == "none" else 0):
            if self.climb_once():
                return
            if self.says_restart:
                print("Local maximum, restarting")
        self.climb_once()

    def min_conflicts(self):
        board = self.new_board()
        self.show(board, board)
        while pairs(board) > 0 and self.step < 100:
            choices = [board, *self.moves_of(board, random.choice(self.attacked_rows(board)))]
            random.shuffle(choices)
            best = min(choices, key=pairs)
            chosen = min(choices[:3], key=pairs) if SLIP == "not-best" else best
            self.shown |= chosen != board and best != board and pairs(chosen) > pairs(best)
            self.step += 1
            board, before = chosen, board
            self.show(board, before)

    def accepts(self, delta, temperature):
        if SLIP == "too-cold":
            return delta <= 0
        if SLIP == "too-hot":
            return delta <= 0 or random.random() < math.exp(min(delta / temperature, 1))
        return delta <= 0 or random.random() < math.exp(-delta / temperature)

    def anneal(self):
        temperature = random.choice([1, 4, 30] if SLIP == "none" else [4, 30])
        cooling = random.choice([0.9, 0.97, 0.99] if SLIP == "none" else [0.99])
        picks_attacked = random.random() < 0.5
        board = self.new_board()
        self.show(board, board, temperature)
        while self.cost(board) > 0 and self.step < 600:
            row = random.choice(self.attacked_rows(board) if picks_attacked else range(self.n))
            before, moved = board, random.choice(list(self.moves_of(board, row)))
            if self.accepts(self.cost(moved) - self.cost(board), temperature):
                board = moved
            self.step += 1
            temperature *= cooling
            if board != before or self.prints_rejected:
                self.show(board, before, temperature)
        self.shown |= SLIP.startswith("too") and self.step == 600


for seed in range(RUNS):
    random.seed(f"{ALGORITHM} {SLIP} {seed}")
    program = Program()
    print("N queens, homework 2")
    {"annealing": program.anneal, "min-conflicts": program.min_conflicts}.get(ALGORITHM, program.climb)()
    print("===", "shown" if program.shown else "hidden")
