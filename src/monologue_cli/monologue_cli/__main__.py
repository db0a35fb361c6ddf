from monologue_cli.main import main

main()
