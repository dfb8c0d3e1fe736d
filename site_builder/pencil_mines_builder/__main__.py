from pencil_mines_builder.cli import main

if __name__ == "__main__":
    main(prog_name="pencil-mines")
