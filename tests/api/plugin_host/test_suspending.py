"""A plugin's task, while another cuts in."""


def test_a_plugins_task_waits_out_the_pause_and_goes_on_where_it_stood(bench):
    bench.chat("/setblock 2 64 0 dirt")
    bench.install("patient.py", """
        @command
        async def patient(body):
            start, place = body.world.tick, body.position
            body.progress("waiting")
            await asyncio.gather(body.wait(60), body.wait(60))
            moved = body.position != place
            await body.run("mine", x=2, y=64, z=0)
            return {"waited": body.world.tick - start, "moved": moved}

        @command
        async def rude(body):
            await body.run("goto", x=-8, y=64, z=6)
            await body.wait(400)

        @command(task=False)
        async def both(body):
            async def cut_in():
                await body.wait(20)
                await body.run("rude", cutIn=True)

            first, _ = await asyncio.gather(body.run("patient"), cut_in())
            return first.data
        """)
    result = bench.client.must("both")["data"]
    assert (result["moved"], result["gained"]) == (False, {"minecraft:dirt": 1})
    assert result["waited"] > 460 > result["ticks"]


def test_a_plugin_keeps_a_parameter_named_like_a_later_field(bench):
    bench.install("saw.py", """
        @command
        async def saw(body, cut_in: int = 2):
            return f"{cut_in} pieces"
        """)
    assert bench.run("saw", cutIn=5)["message"] == "5 pieces"
