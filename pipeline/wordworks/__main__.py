from wordworks.cli import main

main()
