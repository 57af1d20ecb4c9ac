from codexarena.cli import main

main()
