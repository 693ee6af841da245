module tictactoe

go 1.22
